// A subscription's address comes from a user, so the server posts only to the services on its list.

/** Google's two (Chrome and its kin), Mozilla's, Apple's and Microsoft's. */
export const BROWSER_SERVICES: readonly string[] = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

const ANY = '*.';

/** `host`, `host:port` or `*.domain`, written as a parsed address would have it; null if it is none of those. */
export function readService(text: string): string | null {
  const prefix = text.startsWith(ANY) ? ANY : '';
  const host = text.slice(prefix.length);
  if (/[\s/\\?#@*%]|^\./.test(host) || !URL.canParse(`https://${host}`)) return null;
  // Not a whole top-level domain, nor part of a numeric address.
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
