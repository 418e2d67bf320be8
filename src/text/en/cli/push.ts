export const push = {
  services:
    'the push services that alerts may go to, separated by commas: hosts, "default" for the browsers’ own, or "none"',
  contact: 'where a push service can reach you: an e-mail or an https address',
  badService: 'Each service is written as host, host:port or *.domain, without https://.',
  badContact: 'An e-mail or an https address is needed, at a public domain name.',
};
