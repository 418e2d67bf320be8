// The contact address sent to push services (RFC 8292, 2.1). Apple's refuses a domain that is not public.

/** For a server that has no public name. The domain is reserved for examples, but exists. */
const NOBODY = 'mailto:nobody@example.org';
const PRIVATE = /\.(localhost|local|internal|invalid|test|example|lan|home|arpa)$/i;

function isPublicName(name: string): boolean {
  return /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/i.test(name) && !PRIVATE.test(name);
}

export function isContact(address: string): boolean {
  if (/\s/.test(address) || !URL.canParse(address)) return false;
  const { protocol, hostname, pathname } = new URL(address);
  if (protocol === 'mailto:') return isPublicName(/^[^@]+@(.+)$/.exec(pathname)?.[1] ?? '');
  return protocol === 'https:' && isPublicName(hostname);
}

/** The host's own choice, or else the site at which the device subscribed. */
export function contactFor(chosen: string | undefined, site: string): string {
  return chosen ?? (isContact(site) ? site : NOBODY);
}
