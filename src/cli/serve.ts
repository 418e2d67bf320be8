import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import type { Text } from '../text/index.ts';
import { codeOf, InputError, wholeNumber } from './input.ts';
import { print } from './output.ts';

interface ServeOptions {
  readonly port: number;
  readonly host: string;
}

async function serve({ t }: Text, { port, host }: ServeOptions): Promise<void> {
  const root = fileURLToPath(new URL('../../web', import.meta.url));
  if (!existsSync(join(root, 'index.html'))) throw new InputError(t('cli.serve.notBuilt'));
  // Loaded here, so that the other commands start without it.
  const { startServer } = await import('../server/index.ts');
  const server = await startServer({ root, port, host }).catch((error: unknown) => {
    const code = codeOf(error);
    throw new InputError(
      t(code === 'EADDRINUSE' ? 'cli.serve.portInUse' : 'cli.serve.cannotListen', { host, port, code }),
    );
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  print(t('cli.serve.ready', { url: server.url }));
}

export function addServe(program: Command, text: Text): void {
  const { t } = text;
  program
    .command('serve')
    .description(t('cli.serve.about'))
    .option('--port <N>', t('cli.serve.port'), wholeNumber(text, 0, 65535), 1815)
    .option('--host <H>', t('cli.serve.host'), '127.0.0.1')
    .option('--data <DIR>', t('cli.serve.data'))
    .addHelpText('after', `\n${t('cli.example', { command: 'quatre-bras serve --port 8080' })}`)
    .action((options: ServeOptions) => serve(text, options));
}
