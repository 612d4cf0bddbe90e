/** Parts what an e-mail's sender wrote from the messages quoted in it. */

const QUOTED = /^\s*>/;
const ATTRIBUTION = /(wrote|writes|schrieb.*|a écrit ?|escribió|ha scritto):\s*$/;
const DIVIDER = /^\s*(-{2,} ?(Original|Forwarded) Message ?-{2,}|Begin forwarded message:)\s*$/i;
const HEADER = /^\s*\*?(From|Sent|Date|To|Cc|Reply-To|Subject):/i;

export interface Body {
  /** Each line where it was, with quoted ones left empty. */
  own: string;
  quoted: string;
}

/** Where an earlier message starts that has no `>` marks, as Outlook quotes it. */
function startOfEarlier(lines: string[]): number {
  const start = lines.findIndex((line, at) => {
    if (DIVIDER.test(line)) return true;
    // Orders may be headed From, To and Date too, but they have no Sent line.
    return /^\s*\*?From:/.test(line) && lines.slice(at + 1, at + 3).some((next) => /^\s*\*?Sent:/.test(next));
  });
  return start < 0 ? lines.length : start;
}

export function splitQuoted(text: string): Body {
  const lines = text.split('\n');
  const earlier = startOfEarlier(lines);
  const own = lines.slice(0, earlier);
  const quoted: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (at >= earlier || QUOTED.test(line)) {
      const bare = line.replace(/^\s*(> ?)+/, '');
      if (!DIVIDER.test(bare) && !HEADER.test(bare)) quoted.push(bare);
      own[at] = '';
    } else if (ATTRIBUTION.test(line.slice(-200)) && lines.slice(at + 1, at + 4).some((next) => QUOTED.test(next))) {
      own[at] = '';
      // A long attribution is wrapped.
      if (!line.startsWith('On ') && /^On .*\d{4}.*\d:\d\d/.test(own[at - 1]?.slice(0, 200) ?? '')) own[at - 1] = '';
    }
  }
  return { own: own.join('\n').trimEnd(), quoted: quoted.join('\n').trim() };
}
