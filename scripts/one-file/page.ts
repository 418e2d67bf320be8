// The page is all ASCII, so that it survives a wrong or a changed character set.
import { createHash } from 'node:crypto';
import { NOT_STARTED, NO_SCRIPT, NOTICE_STYLE } from './notices.ts';

export interface Parts {
  /** The served app's page, for its title and its named `meta` tags. */
  readonly index: string;
  readonly script: string;
  readonly style: string;
  /** SVG. */
  readonly icon: string;
  readonly licences: string;
}

function hex(character: string, digits: number): string {
  return character.codePointAt(0)!.toString(16).padStart(digits, '0');
}

/** Also hides from the HTML parser what would end the script, or keep it from ending. */
function asciiScript(code: string): string {
  return code.replace(/[^\t\n -~]|<(?=\/script|!--)/gi, (unit) => `\\u${hex(unit, 4)}`);
}

function asciiStyle(sheet: string): string {
  return sheet.replace(/[^\t\n -~]|<(?=\/style)/giu, (character) => `\\${hex(character, 6)} `);
}

function asciiMarkup(markup: string): string {
  return markup.replace(/[^\t\n -~]/gu, (character) => `&#x${hex(character, 2)};`);
}

function escaped(text: string): string {
  return text.replaceAll('\r', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Browsers hash after they have turned every line ending into LF, so a copy with CRLF still runs. */
function hashOf(content: string): string {
  return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
}

/** The notices come before the long parts, so that a file that is cut short still shows one. */
export function pageOf(parts: Parts): string {
  const script = asciiScript(parts.script);
  const style = asciiStyle(parts.style);
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(NOTICE_STYLE)} ${hashOf(style)}`,
    'img-src data: blob:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
${asciiMarkup(parts.index.match(/<meta\s+name=[^>]*>|<title>.*<\/title>/g)!.join('\n'))}
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(parts.icon)}">
<style>${NOTICE_STYLE}</style>
</head>
<body>
<div id="unstarted">
<h1>Les Quatre Bras</h1>
<noscript>${asciiMarkup(NO_SCRIPT)}</noscript>
<div>${asciiMarkup(NOT_STARTED)}</div>
</div>
<template id="licences">${asciiMarkup(escaped(parts.licences))}</template>
<style>${style}</style>
<script type="module">${script}</script>
</body>
</html>
`;
}
