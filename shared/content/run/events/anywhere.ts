import type { RunEvent } from '../../../run/model/content.ts';
import {
  battle,
  boarding,
  chance,
  COMMON_MODULE,
  DRONE,
  hull,
  INJURY,
  maxHull,
  MEND_DRONES,
  MEND_STATIONS,
  pursuit,
  RARE_MODULE,
  RECRUIT,
  reputation,
  REST,
  scrap,
  surely,
  trait,
  UPGRADE,
  wreck,
} from './outcomes.ts';

/** What can happen in any sector. */
export const ANYWHERE: readonly RunEvent[] = [
  {
    key: 'strongbox',
    title: 'The Strongbox',
    story: 'A strongbox tumbles past, ticking. It could be a lock with a timer. It could be the other thing.',
    choices: [
      {
        label: 'Haul it in',
        outcomes: [
          chance(60, 'It was a lock with a timer.', COMMON_MODULE),
          chance(40, 'It was the other thing.', hull(-12)),
        ],
      },
      {
        label: 'Open it outside',
        needs: { officer: 'engineer' },
        outcomes: surely('It was both. Some of the money survives.', scrap(20)),
      },
      {
        label: 'Leave it for the fleet',
        outcomes: surely(
          'Some time later there is a new star behind you, and a good deal of swearing on the pirate channel.',
          pursuit(-1),
        ),
      },
    ],
  },
  {
    key: 'sleeper',
    title: 'The Sleeper',
    story:
      'A cold berth, sixty years adrift, with one passenger and a note: “Wake me when things are better.” The machine that keeps her is worth a great deal. It is worth it only when empty.',
    choices: [
      {
        label: 'Wake her, and break the news',
        outcomes: surely(
          'She takes it well. She offers her hands if you are short of crew, and her savings if you are not.',
          RECRUIT,
        ),
      },
      {
        label: 'Wake her, and keep the berth',
        outcomes: surely(
          'You put her off at the next beacon, in a borrowed coat. She tells everyone.',
          COMMON_MODULE,
          reputation(-2),
        ),
      },
      {
        label: 'Service the berth, and let her sleep',
        needs: { officer: 'medic' },
        outcomes: surely(
          'Your medic copies its settings for the sick bay, and adds a line to the note: “Not yet.”',
          REST,
          reputation(1),
        ),
      },
    ],
  },
  {
    key: 'whale',
    title: 'Right of Way',
    story:
      'Something a mile long and very calm is crossing the lane, with a harpoon in its back. The harpoon is an expensive one. The animal has had it for years, and has views on being touched.',
    choices: [
      {
        label: 'Pull it out',
        outcomes: [
          chance(
            55,
            'It comes free. The animal sings one note, which you feel in your fillings for a week.',
            COMMON_MODULE,
            reputation(1),
          ),
          chance(45, 'You had not appreciated how much of it was tail.', hull(-14)),
        ],
      },
      {
        label: 'Travel in its shadow',
        outcomes: surely('On the pirates’ instruments, you are a slightly larger whale.', pursuit(-1)),
      },
      {
        label: 'Send Wee Lauren',
        needs: { drone: 'lauren' },
        outcomes: surely(
          'She talks to it the whole time. It is slow work, and it never feels a thing.',
          COMMON_MODULE,
          reputation(1),
          pursuit(1),
        ),
      },
    ],
  },
  {
    key: 'vendor',
    title: 'Exact Change',
    story:
      'A vending machine the size of a chapel, a long way from any customer. One module hangs from its coil by a corner, where somebody else’s money left it.',
    choices: [
      {
        label: 'Pay for another turn of the coil',
        cost: 30,
        outcomes: [
          chance(65, 'It drops. The machine wishes you a pleasant century.', COMMON_MODULE),
          chance(15, 'Two drop. Nobody aboard will ever be this happy again.', COMMON_MODULE, UPGRADE),
          chance(20, 'It now hangs by a smaller corner.'),
        ],
      },
      {
        label: 'Nudge it with the Rocket',
        outcomes: [
          chance(50, 'There is a knack, and you have it.', COMMON_MODULE, hull(-6)),
          chance(50, 'The machine was built with people like you in mind.', hull(-10)),
        ],
      },
      {
        label: 'Let Sparky have a word',
        needs: { drone: 'sparky' },
        outcomes: surely(
          'The machine refunds every customer it has ever had. You are the only one present.',
          scrap(40),
        ),
      },
      {
        label: 'Try the coin return',
        outcomes: surely('People never check.', scrap(10)),
      },
    ],
  },
  {
    key: 'teapot',
    title: 'The Last Tea for Nine Parsecs',
    story:
      'A tea room, built in the only shape its owner thought suitable. She serves pirates and salvagers alike, hears everything, and will not be hurried.',
    choices: [
      {
        label: 'Stay for the full tea',
        outcomes: surely(
          'There are four courses and a nap. Her nephew sees to the hull, while the pirates see to the distance.',
          hull(16),
          REST,
          pursuit(1),
        ),
      },
      {
        label: 'Tip well, and listen',
        cost: 15,
        outcomes: surely(
          'She knows where a Hauler dropped its load. She will be sure to tell the fleet somewhere else.',
          scrap(20),
          pursuit(-1),
        ),
      },
      {
        label: 'Ask after the family',
        needs: { reputation: 2 },
        outcomes: surely(
          'She has heard what you did for her cousin. Your money is no good, and there is cake for the journey.',
          hull(14),
          REST,
          MEND_DRONES,
        ),
      },
      {
        label: 'Take a flask and go',
        outcomes: surely('It is strong enough to seal a small leak, and does.', hull(5)),
      },
    ],
  },
  {
    key: 'comet',
    title: 'Best Before',
    story:
      'There is a warship inside this comet, perfectly preserved, with its lights still on. The ice is rotten, and goes off like artillery wherever the sun touches it.',
    choices: [
      {
        label: 'Cut a tunnel and go in',
        outcomes: surely('The lights are on because somebody got here first.', boarding('loot')),
      },
      {
        label: 'Fly into the tail, and sieve it',
        outcomes: [
          chance(70, 'Two centuries of loose fittings, all beautifully clean.', scrap(40)),
          chance(30, 'One of the loose fittings is an anchor.', scrap(15), hull(-12)),
        ],
      },
      {
        label: 'Crack it with one shot',
        needs: { trait: 'deadeye' },
        outcomes: surely(
          'The comet opens like an egg. The best of the ship drifts out to meet you.',
          COMMON_MODULE,
        ),
      },
      {
        label: 'Let Blitz at it',
        needs: { drone: 'blitz' },
        outcomes: surely(
          'There is now no comet, and not much warship. Blitz has learned something, and will not say what.',
          UPGRADE,
        ),
      },
    ],
  },
  {
    key: 'rift',
    title: 'Next Tuesday',
    story:
      'A hole in space, with your own Rocket looking out of it. The caller says that they are you, next Tuesday, and need to borrow some hull plating. They know that you will get it back.',
    choices: [
      {
        label: 'Lend them the plating',
        outcomes: [
          chance(
            55,
            'It is back before it has quite left, with interest and a note: “Duck.”',
            hull(-8),
            RARE_MODULE,
          ),
          chance(45, 'You had forgotten what you are like about returning things.', hull(-14)),
        ],
      },
      {
        label: 'Borrow from them instead',
        outcomes: surely(
          'They sigh, and pay. Something structural goes missing from your future.',
          scrap(45),
          maxHull(-6),
        ),
      },
      {
        label: 'Ask Spangles to hold the door',
        needs: { drone: 'spangles' },
        outcomes: surely(
          'Spangles meets Spangles. They compare notes, and each comes away with the other’s best idea.',
          UPGRADE,
        ),
      },
      {
        label: 'Ask which way they went',
        outcomes: surely('“Left,” they say, with feeling. You go right.', pursuit(-1)),
      },
    ],
  },
  {
    key: 'casino',
    title: 'The Floating Game',
    story:
      'A casino that spins for gravity, and saw no reason to stop there. The odds are painted on the hull. The management has never needed to cheat, and is rather wistful about it.',
    choices: [
      {
        label: 'Put it on red',
        cost: 25,
        outcomes: [
          chance(50, 'Red. You are paid by a man who looks as if it were his own blood.', scrap(85)),
          chance(50, 'Black. The sandwiches are free.'),
        ],
      },
      {
        label: 'Stake the Rocket’s armour',
        outcomes: [
          chance(40, 'The whole room stands up. They bring the prize out from under its glass.', RARE_MODULE),
          chance(60, 'They have it off in four minutes. They have had practice.', maxHull(-8)),
        ],
      },
      {
        label: 'Let Jinx try its system',
        needs: { drone: 'jinx' },
        outcomes: [
          chance(75, 'The system works. Nobody is more surprised than Jinx.', scrap(70)),
          chance(
            25,
            'The system works, but in a different universe. In this one, you are shown out through a wall.',
            hull(-8),
          ),
        ],
      },
      {
        label: 'Sell them your story at the bar',
        outcomes: surely('It is good for a few drinks, and you take them in cash.', scrap(12)),
      },
    ],
  },
  {
    key: 'shed',
    title: 'The Shed',
    story:
      'An old man lives on this rock, in a shed, improving things. He has not had a visitor in eleven years, and is looking at your ship as others might look at a roast.',
    choices: [
      {
        label: 'Let him at the drones',
        outcomes: [
          chance(
            70,
            'He has some parts left over, and the drone is much better without them.',
            UPGRADE,
            MEND_DRONES,
          ),
          chance(30, 'The improvement leaves through the hangar door, which was shut.', wreck('hangar')),
        ],
      },
      {
        label: 'Let him at the hull',
        cost: 15,
        outcomes: surely('He adds a second skin, a third coat and a porch.', maxHull(12)),
      },
      {
        label: 'Talk shop',
        needs: { officer: 'engineer' },
        outcomes: surely(
          'They discuss one kind of washer for nine hours. Everything aboard now works, and one thing works better.',
          UPGRADE,
          MEND_STATIONS,
          pursuit(1),
        ),
      },
      {
        label: 'Just stay for a chat',
        outcomes: surely(
          'He had not realised that it was what he wanted. One of the crew comes away knowing how to hold a spanner.',
          trait('handy'),
        ),
      },
    ],
  },
  {
    key: 'stray',
    title: 'The Stray',
    story:
      'A drone sits in a wrecker’s snare, beeping the same four notes. It has no owner’s mark. Snares are checked daily, and it is nearly teatime.',
    choices: [
      {
        label: 'Cut it free',
        outcomes: [
          chance(
            55,
            'It leaves you a present, or stays to be one, according to the room in your hangar.',
            DRONE,
          ),
          chance(
            45,
            'The owners of the snare are punctual. In the confusion, the bait goes home by itself.',
            hull(-6),
            battle(),
          ),
        ],
      },
      {
        label: 'Leave the price in the snare',
        cost: 30,
        outcomes: surely(
          'Nobody can say that it was stolen. It either moves in or pays you back, as space allows.',
          DRONE,
          reputation(1),
        ),
      },
      {
        label: 'Have Brick take the whole trap',
        needs: { drone: 'brick' },
        outcomes: surely(
          'Brick tows away snare, stake and a good deal of asteroid. The stray is let out, and waves.',
          scrap(35),
          reputation(1),
        ),
      },
      {
        label: 'Break it for parts',
        outcomes: surely('It gets as far as the third note.', scrap(35), MEND_DRONES, reputation(-1)),
      },
    ],
  },
  {
    key: 'crab',
    title: 'The Lodger',
    story:
      'A hull crab has outgrown its shell, which was a fuel tanker, and is measuring you with its eyes. It has collected some lovely things over the years. They are all glued to its back.',
    choices: [
      {
        label: 'Offer it some spare plating',
        outcomes: surely(
          'It tries the plates on, turns round twice, and leaves you an ornament that no longer goes.',
          maxHull(-10),
          COMMON_MODULE,
        ),
      },
      {
        label: 'Rob it while it is changing',
        outcomes: [
          chance(60, 'It is too embarrassed to give chase.', scrap(50)),
          chance(40, 'It is quicker with nothing on.', scrap(15), INJURY),
        ],
      },
      {
        label: 'Hold the claw open',
        needs: { officer: 'bulwark' },
        outcomes: surely(
          'Your bulwark holds it for a full minute while the others pick. The other claw finds the hull.',
          scrap(40),
          hull(-7),
        ),
      },
      {
        label: 'Point it at the pirate fleet',
        outcomes: surely('So many ships, and in all sizes. It hurries off.', pursuit(-1)),
      },
    ],
  },
  {
    key: 'post',
    title: 'Dead Letters',
    story:
      'A post buoy, uncollected for thirty years, has finally burst. There are wage packets, parcels and a great many letters beginning “I am sure you have just been busy.”',
    choices: [
      {
        label: 'Do the round',
        outcomes: surely(
          'It takes days. People cry, and press things on you, and one of them rebuilds your nose cone.',
          reputation(2),
          hull(10),
          pursuit(1),
        ),
      },
      {
        label: 'Open the parcels',
        outcomes: [
          chance(50, 'Somebody was about to have a very good birthday.', COMMON_MODULE, reputation(-1)),
          chance(50, 'Socks, mostly. A few have money in them.', scrap(25), reputation(-1)),
        ],
      },
      {
        label: 'Send your fastest runner',
        needs: { trait: 'fleet' },
        outcomes: surely(
          'The whole round is done by lunch, in the shuttle, with tips.',
          reputation(2),
          scrap(20),
        ),
      },
      {
        label: 'Claim what has no address',
        outcomes: surely('It is perfectly legal, which is why there is so little of it.', scrap(15)),
      },
    ],
  },
];
