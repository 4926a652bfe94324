/** The priorities of `Busy`, highest first. The gaps leave room for new machines. */
export const LADDER = {
  downed: 100,
  reacting: 70,
  stayingAlive: 60,
  ordered: 50,
  attacking: 40,
  /** Making for a foe or an objective that is out of sight. */
  advancing: 30,
  needs: 20,
  work: 10,
} as const;
