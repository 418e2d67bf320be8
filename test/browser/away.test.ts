import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { NO_ORDERS } from '../../src/rules/index.ts';
import { seatAddressOf } from '../../src/web/kit/address.ts';
import { deploy, untilAsked } from '../online/support/away.ts';
import { acting, playFor } from '../online/support/play.ts';
import { thinkHere } from '../online/support/thinking.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import { PHONE } from './support/screen.ts';

onlineSuite('while I am away', {
  'orders, a mission and a limit left on a phone are carried out, and another device is told why he is called':
    async (visit, host) => {
      thinkHere();
      const { clients, tokens } = await host.match({ aids: { subordinates: true } });
      const link = `${host.url}${seatAddressOf(tokens[FRENCH])}`;
      const left = async () => (await host.enter(tokens[FRENCH])).welcome.seat!.away.absence;
      const phone = await connected(await follow(await visit({ ...PHONE, locale: 'fr-FR' }), link));
      await openMenu(phone, 'away');
      await phone.find('.away [data-order=formation-bachelu]').click();
      await phone.find('.away [name=first]').selectOption({ label: 'Bachelu' });
      // Half-written orders outlast a look at the map, and are not in force.
      await phone.page.goBack();
      await openMenu(phone, 'away');
      expect(await phone.find('.ahead').getAttribute('data-orders')).toBe('draft');
      expect((await left()).ahead).toBeNull();
      await phone.find('[data-control=give]').dblclick();

      const bachelu = '.away [data-formation=bachelu]';
      await phone.find(`${bachelu} [name=left]`).check();
      await phone.find(`${bachelu} [name=within]`).selectOption('9');
      await phone.find(`${bachelu} [name=mission]`).selectOption('attack');
      await phone.find(`${bachelu} [name=hex]`).fill('9999');
      expect(await phone.text(`${bachelu} .wanting`)).toContain('quatre chiffres');
      await phone.find(`${bachelu} [name=hex]`).fill('0912');
      expect(await seriousFaults(phone)).toEqual([]);
      await expect.poll(left).toMatchObject({
        ahead: { turn: 3, formations: ['bachelu'], first: 'bachelu' },
        formations: { bachelu: { attack: true, within: 9 } },
        missions: { bachelu: { mission: { kind: 'attack', hex: '0912' } } },
      });
      await phone.page.close();

      await deploy(clients);
      await untilAsked(clients);
      await playFor(clients, ALLIED, acting({ type: 'orders', ...NO_ORDERS }));
      await untilAsked(clients);
      const desktop = await connected(await follow(await visit(), link));
      expect(await desktop.text('[data-question=within]')).toContain(
        'Bachelu: the enemy is within your limit',
      );
      expect(await desktop.text('.log [data-event=inAbsence]')).toContain('orders given ahead');
      // The mission has come to this device, whose subordinate proposes its moves.
      await desktop.page.waitForSelector('[data-choice=accept]');
    },
});
