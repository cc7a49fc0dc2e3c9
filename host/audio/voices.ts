/** A sound is dropped if this many are playing already, which keeps room for the ones that matter more. */
export const PRIORITY = { background: 2, routine: 4, notable: 6, vital: 9, always: Infinity } as const;

export interface Voice {
  /** Sounds of one kind start at least `gapSeconds` apart. */
  readonly kind: string;
  readonly gapSeconds: number;
  readonly priority: (typeof PRIORITY)[keyof typeof PRIORITY];
}

/** Decides which sounds there is room for. */
export class Voices {
  private endings: number[] = [];
  private readonly readyAt = new Map<string, number>();

  admit({ kind, gapSeconds, priority }: Voice, now: number, seconds: number): boolean {
    this.endings = this.endings.filter((ending) => ending > now);
    if (this.endings.length >= priority || now < (this.readyAt.get(kind) ?? 0)) return false;
    this.endings.push(now + seconds);
    this.readyAt.set(kind, now + gapSeconds);
    return true;
  }
}
