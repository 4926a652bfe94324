import type { Session, WebContents } from 'electron';

const GRANTED_PERMISSIONS: ReadonlySet<string> = new Set(['fullscreen', 'clipboard-sanitized-write']);

export function confineSession(session: Session): void {
  session.setPermissionCheckHandler((_contents, permission) => GRANTED_PERMISSIONS.has(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) => {
    answer(GRANTED_PERMISSIONS.has(permission));
  });
  // The spell checker downloads its dictionaries.
  session.setSpellCheckerEnabled(false);
}

/** The page may load itself again, and may go nowhere else. */
export function confinePage(contents: WebContents, pageUrl: string): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => {
    if (event.url !== pageUrl) event.preventDefault();
  });
}
