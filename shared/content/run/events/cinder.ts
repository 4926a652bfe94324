import type { RunEvent } from '../../../run/model/content.ts';
import {
  battle,
  boarding,
  chance,
  COMMON_MODULE,
  hull,
  LOSE_MODULE,
  LOSE_OFFICER,
  maxHull,
  pursuit,
  RARE_MODULE,
  reputation,
  REST,
  scrap,
  surely,
  UPGRADE,
  wreck,
} from './outcomes.ts';

/** The Guardian’s cult. */
export const CINDER: readonly RunEvent[] = [
  {
    key: 'bell',
    title: 'The Bell',
    story:
      'The faithful have hung a bell in the void, to be rung when The Guardian’s enemy comes. It cannot make a sound out here, so they have wired it to every radio in the Reach. The ringer is asleep.',
    choices: [
      {
        label: 'Steal the clapper',
        outcomes: [
          chance(60, 'It is solid gold, and he does not so much as turn over.', scrap(65)),
          chance(40, 'It touches the side on the way out.', scrap(20), pursuit(1), wreck('helm')),
        ],
      },
      {
        label: 'Ring it yourself',
        outcomes: surely('You may as well meet them before they have had breakfast.', scrap(15), battle()),
      },
      {
        label: 'Have Sparky cross the wires',
        needs: { drone: 'sparky' },
        outcomes: surely('It now announces you in eleven places, none of them here.', pursuit(-2)),
      },
      {
        label: 'Put a blanket over the ringer',
        outcomes: surely('He wakes warm, and has his first doubt.', reputation(1)),
      },
    ],
  },
  {
    key: 'pilgrims',
    title: 'The Long Walk',
    story:
      'A string of little boats, roped together, is going to see The Guardian. They have lanterns, children and air for about half the distance. They are sure that something will be provided.',
    choices: [
      {
        label: 'Be what is provided',
        outcomes: surely(
          'You give them a tank out of your own side. They give you the offering that they were taking to the gate.',
          hull(-14),
          COMMON_MODULE,
          reputation(1),
        ),
      },
      {
        label: 'Tow them home',
        outcomes: surely(
          'They sing at you reproachfully the whole way. Their relations are more grateful.',
          scrap(30),
          reputation(2),
          pursuit(1),
        ),
      },
      {
        label: 'Tell them what it really is',
        needs: { reputation: 3 },
        outcomes: surely(
          'From anyone else, they would not believe it. They turn round, and leave you the offering.',
          RARE_MODULE,
        ),
      },
      {
        label: 'Take up a collection',
        outcomes: surely('They give gladly. That is the worst of it.', scrap(55), reputation(-3)),
      },
    ],
  },
  {
    key: 'relic',
    title: 'The True Splinter',
    story:
      'In a gold case, behind a great many candles, hangs a piece of The Guardian. Somebody once knocked it off, so it can be done. It is still warm, and it turns to follow you.',
    choices: [
      {
        label: 'Storm the shrine',
        outcomes: surely('The vergers have been hoping that somebody would.', boarding('loot')),
      },
      {
        label: 'Send someone in to grab it',
        outcomes: [
          chance(70, 'In, out, and only slightly on fire. It takes to your ship at once.', RARE_MODULE),
          chance(
            30,
            'The case shuts. When it opens again, there is only the splinter, a little warmer.',
            LOSE_OFFICER,
          ),
        ],
      },
      {
        label: 'Study how it broke',
        needs: { officer: 'gunner' },
        outcomes: surely(
          'Your gunner looks at the edge for a long time, takes a scorching for it, and goes to adjust a drone.',
          UPGRADE,
          hull(-10),
        ),
      },
      {
        label: 'Send someone who does not burn',
        needs: { trait: 'fireproof' },
        outcomes: surely('The shrine’s defences are very thorough, and entirely made of flame.', RARE_MODULE),
      },
    ],
  },
  {
    key: 'confessional',
    title: 'Anything to Declare',
    story:
      'A booth drifts up, with a curtain and a grille. It offers to forgive anything at all, at published rates. A small notice says that confessions may be recorded for targeting purposes.',
    choices: [
      {
        label: 'Confess everything',
        outcomes: surely(
          'It takes some time. Your name is washed clean, and your position is sent to the fleet.',
          reputation(3),
          REST,
          pursuit(1),
        ),
      },
      {
        label: 'Confess somebody else’s sins',
        outcomes: [
          chance(
            60,
            'The fleet’s admiral is excommunicated by return of post. There is a finder’s fee.',
            pursuit(-1),
            scrap(30),
          ),
          chance(40, 'It has heard those already, from the owner. The penance is immediate.', hull(-10)),
        ],
      },
      {
        label: 'Confess, with some pride',
        needs: { reputation: -2 },
        outcomes: surely(
          'The booth has never heard anything like it, and asks to buy the rights.',
          scrap(60),
        ),
      },
      {
        label: 'Let Jinx go first',
        needs: { drone: 'jinx' },
        outcomes: surely('After twenty minutes the booth asks to be forgiven, and comes apart.', scrap(40)),
      },
    ],
  },
  {
    key: 'organ',
    title: 'Voluntary',
    story:
      'The cult’s great organ is played by firing its pipes, each of which is a gun. The organist has been taken ill, the service is in ten minutes, and you have been mistaken for the relief.',
    choices: [
      {
        label: 'Play, and hope',
        outcomes: [
          chance(
            55,
            'The congregation finds it challenging, but feels that it ought to. You are given a stop to keep.',
            COMMON_MODULE,
          ),
          chance(
            45,
            'It was not a piece that they knew, and the choir is armed.',
            hull(-6),
            battle('evensong'),
          ),
        ],
      },
      {
        label: 'Take the fee, and leave by the vestry',
        outcomes: surely('They sit in silence for an hour. Several say that it was the best yet.', scrap(20)),
      },
      {
        label: 'Go inside and retune it',
        outcomes: surely(
          'There is a crew in there, to work the bellows. They are large.',
          pursuit(-1),
          boarding('sabotage'),
        ),
      },
      {
        label: 'Let Blitz pull out all the stops',
        needs: { drone: 'blitz' },
        outcomes: surely(
          'One chord. It is heard, eventually, in other sectors. Blitz has never been so moved, nor you so dented.',
          UPGRADE,
          scrap(20),
          hull(-8),
        ),
      },
    ],
  },
  {
    key: 'candle',
    title: 'The Candle',
    story:
      'The faithful burn their best possessions in a candle as tall as a mountain. The wax that runs off is the finest armour in the Reach. It is free to anyone who has given something up.',
    choices: [
      {
        label: 'Give up a module',
        outcomes: surely(
          'The flame takes whatever it likes from your racks. The wax goes on warm, and sets like a promise.',
          LOSE_MODULE,
          maxHull(25),
        ),
      },
      {
        label: 'Give up some money',
        cost: 35,
        outcomes: surely('The flame has seen money before. You are given a thin coat.', maxHull(8), hull(16)),
      },
      {
        label: 'Fly under the drips',
        outcomes: [
          chance(60, 'Nobody had thought of that. There is a meeting about it afterwards.', maxHull(12)),
          chance(
            40,
            'One of the drips is the size of a house, and goes down an intake.',
            maxHull(4),
            wreck('reactor'),
          ),
        ],
      },
      {
        label: 'Have Brick hold out a bucket',
        needs: { drone: 'brick' },
        outcomes: surely(
          'Brick stands under the flame for as long as it takes, and says that it has known worse showers.',
          maxHull(14),
        ),
      },
    ],
  },
];
