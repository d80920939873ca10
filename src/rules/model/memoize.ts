/** `work`, done once for each subject. Subjects must be readonly, so that one that changes is a new object. */
export function memoize<Subject extends object, Result extends object>(
  work: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    const known = results.get(subject);
    if (known) return known;
    const result = work(subject);
    results.set(subject, result);
    return result;
  };
}
