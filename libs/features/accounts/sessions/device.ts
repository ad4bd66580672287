// Browsers name each other in their User-Agent, so the order matters.
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /Safari\//,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** Enough for someone to tell their own sessions apart, such as "Safari on iPhone". The header itself is not kept. */
export function deviceOf(userAgent = ''): string | null {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  );
  return names.join(' on ') || null;
}
