import { workerData } from 'piscina';
import { readBattle, type Battle, type BattleData } from '../battle/index.ts';
import { runJob, type Job, type Played } from './job.ts';

const battle: Battle = readBattle(workerData as BattleData);

export default function play(job: Job): Played {
  return runJob(battle, job);
}
