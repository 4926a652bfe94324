import type { RunEvent } from '../../../run/model/content.ts';
import {
  battle,
  boarding,
  chance,
  COMMON_MODULE,
  hull,
  INJURY,
  maxHull,
  pursuit,
  RECRUIT,
  reputation,
  REST,
  scrap,
  surely,
  UPGRADE,
  weapon,
} from './outcomes.ts';

/** Old trade lanes, and the pirates who charge for them. */
export const VERDIGRIS: readonly RunEvent[] = [
  {
    key: 'tollgate',
    title: 'The Toll',
    story:
      'A striped pole has been lowered across the lane. There is an infinite amount of room on either side of it, all of which is covered by guns.',
    choices: [
      {
        label: 'Pay, and get a receipt',
        cost: 15,
        outcomes: surely(
          'The fleet behind you has no receipt. The attendant is a stickler, and they are there for days.',
          pursuit(-2),
        ),
      },
      {
        label: 'Go through the pole',
        outcomes: [
          chance(
            65,
            'The pole comes with you. So does the cash box that was chained to it.',
            scrap(50),
            hull(-4),
          ),
          chance(35, 'The pole is the only thing here that has been maintained.', hull(-12)),
        ],
      },
      {
        label: 'Ask to see the manager',
        outcomes: surely(
          'The manager has a certificate, and several colleagues.',
          battle('letter-of-marque'),
        ),
      },
      {
        label: 'Give your name',
        needs: { reputation: -1 },
        outcomes: surely(
          'The attendant has heard of you. He asks whether he might pay you instead.',
          scrap(40),
        ),
      },
    ],
  },
  {
    key: 'lighthouse',
    title: 'The Keeper',
    story:
      'The last honest lighthouse in the Verdigris marks a reef of iron rocks. Its keeper is tired, and owed nineteen years’ pay. She mentions that the lamp can be pointed anywhere, and then looks out of the window.',
    choices: [
      {
        label: 'Point it at the reef',
        outcomes: surely(
          'The pirates’ vanguard follows it faithfully. So does a salvager, who was only going home.',
          scrap(30),
          pursuit(-1),
          reputation(-1),
        ),
      },
      {
        label: 'Pay some of her wages',
        cost: 25,
        outcomes: surely(
          'She gives you the spare lens, and flashes your name down the lane all night.',
          UPGRADE,
          reputation(1),
        ),
      },
      {
        label: 'Have Sparky mend the lamp',
        needs: { drone: 'sparky' },
        outcomes: surely(
          'It has never been so bright, or so purple. The pirates stop until they can see again.',
          pursuit(-1),
          reputation(2),
        ),
      },
      {
        label: 'Ask the way through the reef',
        outcomes: surely('She knows every rock, and what is lying behind it.', scrap(15)),
      },
    ],
  },
  {
    key: 'orchard',
    title: 'Windfalls',
    story:
      'A farm dome, long abandoned, in which one apple tree has carried on regardless. Real fruit sells for its weight in engines. The gardener is a machine, and has not been told about visitors.',
    choices: [
      {
        label: 'Go scrumping',
        outcomes: [
          chance(65, 'Nine baskets, and back over the wall before it has turned round.', scrap(50)),
          chance(35, 'Three baskets. It had a rake.', scrap(15), INJURY),
        ],
      },
      {
        label: 'Ask nicely, and have a picnic',
        outcomes: surely(
          'It has been waiting forty years for somebody to ask. It mends your ship while you lie in the grass.',
          REST,
          hull(8),
        ),
      },
      {
        label: 'Go in on tiptoe',
        needs: { trait: 'quiet' },
        outcomes: surely(
          'The gardener counts the apples every evening. Tonight it will have something to think about.',
          scrap(55),
        ),
      },
      {
        label: 'Take cuttings',
        needs: { officer: 'medic' },
        outcomes: surely(
          'Your medic gives one to every salvager you pass. In ten years, this will be a nicer place.',
          reputation(2),
        ),
      },
    ],
  },
  {
    key: 'hulk',
    title: 'The Debtors',
    story:
      'Those who cannot pay the toll are kept in a cage until they can. They are charged for the cage. Somebody inside is signalling with a spoon.',
    choices: [
      {
        label: 'Break them out',
        outcomes: surely('The spoon spells out which wall is thinnest.', reputation(1), boarding('rescue')),
      },
      {
        label: 'Settle one account',
        cost: 20,
        outcomes: surely(
          'You choose the one with the spoon, who will work it off or send it on, whichever you need.',
          RECRUIT,
          reputation(1),
        ),
      },
      {
        label: 'Shoot off the lock',
        needs: { officer: 'gunner' },
        outcomes: [
          chance(
            70,
            'One shot. Forty debtors leave in forty directions, and one drops the warden’s purse.',
            reputation(2),
            scrap(15),
          ),
          chance(30, 'The second shot does it. The first woke the guns.', reputation(2), hull(-12)),
        ],
      },
      {
        label: 'Report the spoon',
        outcomes: surely(
          'There is a reward. It is paid in a small, damp envelope.',
          scrap(40),
          reputation(-2),
        ),
      },
    ],
  },
  {
    key: 'wedding',
    title: 'Bride or Groom?',
    story:
      'Two pirate families are marrying, with all guns loaded and a cake that has its own engines. An usher mistakes you for a guest. He needs to know which side you are on.',
    choices: [
      {
        label: 'Bring a present',
        cost: 20,
        outcomes: surely(
          'Nobody else thought to. The bride, much moved, gives you her second-best axe and a handful of the dowry.',
          weapon('axe'),
          scrap(40),
        ),
      },
      {
        label: 'Say “Bride”, and mingle',
        outcomes: [
          chance(
            60,
            'You leave with a slice of cake, and what was under the table with the presents.',
            COMMON_MODULE,
          ),
          chance(
            40,
            'The bride has never seen you before. It is the first thing that the families have agreed on.',
            hull(-6),
            battle(),
          ),
        ],
      },
      {
        label: 'Let Blitz give the salute',
        needs: { drone: 'blitz' },
        outcomes: surely(
          'Twenty-one guns, all through the cake. Each family blames the other, and the fleet stops to take sides.',
          pursuit(-1),
          scrap(30),
        ),
      },
      {
        label: 'Object',
        outcomes: surely(
          'You give no reason, but everybody can think of one. The lane is blocked for days.',
          pursuit(-1),
        ),
      },
    ],
  },
  {
    key: 'scales',
    title: 'Weights and Measures',
    story:
      'The old customs scales still work, and still pay a bounty on every ton that a ship has shed since its last visit. You have never visited. The machine is prepared to weigh you twice.',
    choices: [
      {
        label: 'Shed some armour in between',
        outcomes: surely(
          'The machine congratulates you. There is a draught in the galley.',
          scrap(50),
          maxHull(-8),
        ),
      },
      {
        label: 'Lean on the pan the first time',
        outcomes: [
          chance(55, 'You have lost four hundred tons, and are given a certificate.', scrap(45)),
          chance(
            45,
            'The machine was not built yesterday. It has a stamp for this, and the stamp is very large.',
            hull(-8),
          ),
        ],
      },
      {
        label: 'Weigh in with Brick, and out without',
        needs: { drone: 'brick' },
        outcomes: surely('It is the largest bounty ever paid. Brick does not wish to discuss it.', scrap(50)),
      },
      {
        label: 'Declare everything',
        outcomes: surely('Nobody ever has. The machine, overcome, sees to your dents.', hull(8)),
      },
    ],
  },
];
