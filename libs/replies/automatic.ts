import type { Email } from 'postal-mime';

const ROBOT_HEADERS = ['x-autoreply', 'x-autorespond', 'x-autoresponder', 'x-failed-recipients'];
const ROBOT_SENDER = /^(mailer-daemon|postmaster|no-?reply|do-?not-?reply)[@+]/i;
// Only the start of a subject is looked at, since the rest is ours and may hold any title.
const ROBOT_SUBJECT =
  /^(auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office|undeliver|delivery (status|failure)|returned mail|mail delivery|(not )?read:|automatische antwort|abwesen|réponse automatique|respuesta automática|risposta automatica|resposta automática|automatisch antwoord|自動応答|自动回复)/i;

/** Whether a program wrote the mail: an out-of-office notice, a bounce, a read receipt, or one of our own. */
export function isAutomatic({ headers, from, subject = '' }: Email): boolean {
  const header = (name: string): string | undefined => headers.find(({ key }) => key === name)?.value.trim();
  return (
    !/^no\b/i.test(header('auto-submitted') ?? 'no') ||
    /^(bulk|junk|auto[_-]reply)/i.test(header('precedence') ?? '') ||
    /^multipart\/report/i.test(header('content-type') ?? '') ||
    header('return-path') === '<>' ||
    ROBOT_HEADERS.some((name) => header(name) !== undefined) ||
    ROBOT_SENDER.test(from?.address ?? '') ||
    ROBOT_SUBJECT.test(subject.trim())
  );
}

/** Whether it reports that a mail will never arrive, and not just that it is late. */
export function isBounce({ headers, attachments }: Email): boolean {
  const report = attachments.find(({ mimeType }) => mimeType === 'message/delivery-status')?.content;
  if (report === undefined) return headers.some(({ key }) => key === 'x-failed-recipients');
  return /^action: *failed/im.test(typeof report === 'string' ? report : new TextDecoder().decode(report));
}
