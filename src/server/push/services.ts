// An endpoint comes from a user, so the server posts only to services on an allowlist, to prevent request forgery. It
// is checked when a device subscribes, and again before each post.

/** Google's two (for browsers built on Chromium), Mozilla's, Apple's and Microsoft's. */
export const BROWSER_SERVICES: readonly string[] = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

const ANY = '*.';

/** Normalises `host`, `host:port` or `*.domain` as a URL parser would; null if the text is none of those. */
export function readService(text: string): string | null {
  const prefix = text.startsWith(ANY) ? ANY : '';
  const host = text.slice(prefix.length);
  if (/[\s/\\?#@*%]|^\./.test(host) || !URL.canParse(`https://${host}`)) return null;
  // A wildcard may cover neither a whole top-level domain nor part of an IP address.
  if (prefix && !/\.\p{L}/u.test(host)) return null;
  return prefix + new URL(`https://${host}`).host;
}

/** The entry of the list that allows an endpoint, if any does. */
export function serviceOf(services: readonly string[], endpoint: string): string | undefined {
  if (!URL.canParse(endpoint)) return undefined;
  // `host` holds the port, unless that is 443.
  const { protocol, username, password, host } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return undefined;
  return services.find((service) =>
    service.startsWith(ANY) ? host.endsWith(service.slice(1)) : host === service,
  );
}
