import type { JSX } from 'preact';

export function Tutorial(): JSX.Element {
  return <main />;
}
