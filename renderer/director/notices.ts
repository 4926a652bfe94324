import { signal } from '@preact/signals';

export interface Notice {
  /** A newer notice on the same subject replaces the older. */
  readonly subject: string;
  readonly text: string;
}

/** Things that went wrong outside the game, which stay up until they are dismissed or put right. */
export class Notices {
  readonly list = signal<readonly Notice[]>([]);

  post(subject: string, text: string): void {
    this.withdraw(subject);
    this.list.value = [...this.list.value, { subject, text }];
  }

  withdraw(subject: string): void {
    if (this.list.value.some((notice) => notice.subject === subject)) {
      this.list.value = this.list.value.filter((notice) => notice.subject !== subject);
    }
  }
}
