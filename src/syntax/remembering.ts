const MOST_REMEMBERED = 20_000;

/** Keeps a function's answers, since sheets use the same few words over and over. It starts afresh when full. */
export function remembering<Answer extends NonNullable<unknown> | null>(
  answer: (key: string) => Answer,
): (key: string) => Answer {
  const answers = new Map<string, Answer>();
  return (key) => {
    let known = answers.get(key);
    if (known === undefined) {
      if (answers.size > MOST_REMEMBERED) answers.clear();
      known = answer(key);
      answers.set(key, known);
    }
    return known;
  };
}
