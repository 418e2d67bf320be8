import { expect } from 'vitest';
import { browserSuite } from './support/suite.ts';

browserSuite('the notice for a browser that is too old', {
  async 'shows only where the styles are not understood, and goes when the app starts'(visit) {
    const screen = await visit();
    const notice = screen.find('.too-old');
    expect(await notice.count()).toBe(0);

    await screen.page.route('**/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    await screen.page.reload();
    expect([await notice.count(), await notice.isVisible()]).toEqual([1, false]);

    await screen.page.route('**/*.css', async (route) => {
      const sheet = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/css', body: sheet.replaceAll(':has(', ':unknown(') });
    });
    await screen.page.reload();
    expect(await notice.innerText()).toMatch(/trop ancien[^]+too old/);
    expect(await notice.isVisible()).toBe(true);
  },
});
