/** The words, braces and text of an RTF file. */
import { isomorphicDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

export type RtfToken =
  { kind: '{' | '}' } | { kind: 'word'; word: string; value: number | undefined } | { kind: 'text'; text: string };

const TOKEN = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([\s\S])|([{}])|([^\\{}\r\n]+)/g;
const SYMBOLS: Record<string, string> = { '\\': '\\', '{': '{', '}': '}', '~': ' ', _: '-' };

export function* rtfTokens(bytes: Uint8Array): Generator<RtfToken> {
  const source = isomorphicDecode(bytes);
  const pattern = new RegExp(TOKEN);
  let codePage = new TextDecoder('windows-1252');
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, word, digits, hex, symbol, brace, plain] = match;
    const value = digits === undefined ? undefined : Number(digits);
    if (word === 'bin') pattern.lastIndex += Math.max(0, value ?? 0);
    else if (word === 'ansicpg' && /^125[0-8]$/.test(digits ?? '')) codePage = new TextDecoder(`windows-${digits}`);
    else if (word) yield { kind: 'word', word, value };
    else if (brace) yield { kind: brace === '{' ? '{' : '}' };
    else if (hex) yield { kind: 'text', text: codePage.decode(Uint8Array.of(Number.parseInt(hex, 16))) };
    else if (plain) yield { kind: 'text', text: codePage.decode(bytes.subarray(match.index, pattern.lastIndex)) };
    else if (symbol && SYMBOLS[symbol]) yield { kind: 'text', text: SYMBOLS[symbol] };
    else if (symbol) yield { kind: 'word', word: /[\r\n]/.test(symbol) ? 'par' : symbol, value };
  }
}
