import { InvalidArgumentError, type Command } from 'commander';
import { isContact } from '../server/push/contact.ts';
import type { PushOptions } from '../server/push/context.ts';
import { BROWSER_SERVICES, readService } from '../server/push/services.ts';
import type { Text } from '../text/index.ts';

export interface PushFlags {
  readonly pushServices?: string[];
  readonly pushContact?: string;
}

function services({ t }: Text): (value: string, earlier?: string[]) => string[] {
  const read = (entry: string): readonly string[] => {
    if (entry === 'default') return BROWSER_SERVICES;
    if (entry === 'none' || entry === '') return [];
    const service = readService(entry);
    if (service === null) throw new InvalidArgumentError(t('cli.push.badService'));
    return [service];
  };
  return (value, earlier = []) => [...earlier, ...value.split(',').flatMap((entry) => read(entry.trim()))];
}

function contact({ t }: Text): (value: string) => string {
  return (value) => {
    const address = /^[^:/]+@/.test(value) ? `mailto:${value}` : value;
    if (!isContact(address)) throw new InvalidArgumentError(t('cli.push.badContact'));
    return address;
  };
}

export function addPushOptions(serve: Command, text: Text): void {
  serve
    .option('--push-services <HOSTS>', text.t('cli.push.services'), services(text))
    .option('--push-contact <ADDRESS>', text.t('cli.push.contact'), contact(text));
}

export function pushOptionsOf({ pushServices, pushContact }: PushFlags): PushOptions {
  return { services: pushServices, contact: pushContact };
}
