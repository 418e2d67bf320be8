import { workerData } from 'piscina';
import { readBattle, type BattleData } from '../battle/index.ts';
import { runJob, type Job, type JobResult } from './job.ts';

const battles = (workerData as BattleData[]).map((data) => readBattle(data));

export default function play(job: Job): JobResult {
  return runJob(battles, job);
}
