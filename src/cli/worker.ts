import { workerData } from 'piscina';
import { readBattle, type BattleData } from '../battle/index.ts';
import { runJob, type Job, type Played } from './job.ts';

const battles = (workerData as BattleData[]).map((data) => readBattle(data));

export default function play(job: Job): Played {
  return runJob(battles, job);
}
