import type { Command } from 'commander';
import type { PushOptions } from '../server/push/alerts.ts';
import type { Text } from '../text/index.ts';

export function addPushOptions(_serve: Command, _text: Text): void {}

export function pushOptionsOf(_options: object): PushOptions {
  return {};
}
