import type { RunEvent } from '../../../run/model/content.ts';
import {
  battle,
  chance,
  COMMON_MODULE,
  hull,
  INJURY,
  LOSE_MODULE,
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
  weapon,
} from './outcomes.ts';

/** A dead war, and those who live off it. */
export const EMBER: readonly RunEvent[] = [
  {
    key: 'battery',
    title: 'The Last Gun',
    story:
      'One gun of the old line is still manned. Its sergeant has had no orders for forty years, and has kept everything beautifully oiled. He asks you, over open sights, how the war is going.',
    choices: [
      {
        label: 'Tell him that it is over',
        outcomes: [
          chance(
            65,
            'He is quiet for a while. Then he signs over the stores, and asks whether you need anybody.',
            RECRUIT,
            weapon('longrifle'),
          ),
          chance(35, 'That is just what the enemy would say.', hull(-12)),
        ],
      },
      {
        label: 'Tell him that the enemy is behind you',
        outcomes: surely(
          'He thanks you, with tears in his eyes. It lasts two days, and the salvagers know whose fault it was.',
          pursuit(-2),
          reputation(-1),
        ),
      },
      {
        label: 'Inspect the gun',
        needs: { officer: 'gunner' },
        outcomes: surely(
          'Your gunner finds no fault, and says so. It is all he wanted. He passes on everything that he knows.',
          trait('deadeye'),
          reputation(1),
        ),
      },
    ],
  },
  {
    key: 'minefield',
    title: 'Pay Day',
    story:
      'An army’s last wages sit in the middle of its last minefield. The mines are old, and some have surely died. Around the edge are the remains of people who thought so too.',
    choices: [
      {
        label: 'Go straight in',
        outcomes: [
          chance(50, 'The ones that you touched were dead. Nobody speaks for an hour.', scrap(90)),
          chance(50, 'You get one bag, and the attention of the whole field.', scrap(25), hull(-20)),
        ],
      },
      {
        label: 'Pick through, a mine at a time',
        outcomes: surely(
          'It is perfectly safe, and takes so long that you can read the pirates’ lettering.',
          scrap(40),
          pursuit(1),
        ),
      },
      {
        label: 'Let Jinx choose the route',
        needs: { drone: 'jinx' },
        outcomes: [
          chance(
            80,
            'Jinx goes through backwards, with its sensors off. Every mine that it hits is a dud.',
            scrap(75),
          ),
          chance(20, 'Jinx is unharmed. You were following Jinx.', hull(-14)),
        ],
      },
      {
        label: 'Salvage the optimists',
        outcomes: surely('They had good equipment, for the most part.', scrap(15)),
      },
    ],
  },
  {
    key: 'hospital',
    title: 'The Surgeon Will See You',
    story:
      'A hospital ship, with no staff left but the surgeon, which has six arms and has been reading. It no longer sees much difference between people and ships. There is no waiting list.',
    choices: [
      {
        label: 'Admit the Rocket',
        outcomes: [
          chance(70, 'The stitches are very neat. It is told to avoid excitement.', hull(22), MEND_STATIONS),
          chance(
            30,
            'The hull is mended. The surgeon also took out something that it did not like the look of.',
            hull(22),
            LOSE_MODULE,
          ),
        ],
      },
      {
        label: 'Admit the crew',
        outcomes: [
          chance(
            75,
            'Everyone is cured, and there have been one or two improvements.',
            REST,
            trait('stubborn'),
            trait('fireproof'),
          ),
          chance(25, 'Everyone is cured but one, who went in with nothing wrong.', REST, INJURY),
        ],
      },
      {
        label: 'Ask for a second opinion',
        needs: { officer: 'medic' },
        outcomes: surely(
          'Your medic stands at its elbows throughout. It does rather less, and all of it was needed.',
          hull(9),
          REST,
        ),
      },
      {
        label: 'Let Wee Lauren assist',
        needs: { drone: 'lauren' },
        outcomes: surely(
          'She corrects its grip twice. It asks her to stay, and settles for a trade of secrets.',
          UPGRADE,
          MEND_DRONES,
        ),
      },
    ],
  },
  {
    key: 'memorial',
    title: 'The Unknown Pilot',
    story:
      'The war’s only memorial is a helmet, ninety yards high, in solid hull metal. Wreckers have started on the crest. Their foreman says that the dead do not need it, and that his children do. He offers you a saw.',
    choices: [
      {
        label: 'Take the saw',
        outcomes: surely(
          'It is excellent metal. Some of it has names on.',
          maxHull(10),
          scrap(20),
          reputation(-2),
        ),
      },
      {
        label: 'See them off',
        outcomes: surely(
          'They put down their saws, and pick up their other things.',
          reputation(1),
          battle(),
        ),
      },
      {
        label: 'Pay them to leave it',
        cost: 25,
        outcomes: surely(
          'The foreman is relieved: his mother is on the chin strap. He gives you what he had found inside.',
          reputation(2),
          UPGRADE,
        ),
      },
      {
        label: 'Stand in front of it',
        needs: { officer: 'bulwark' },
        outcomes: surely(
          'Your bulwark stands on the visor with folded arms. It takes until morning, but they go home.',
          reputation(2),
          trait('unshakeable'),
          pursuit(1),
        ),
      },
    ],
  },
  {
    key: 'torpedo',
    title: 'A Sense of Purpose',
    story:
      'A torpedo pulls alongside. It missed something in the war, and has been thinking about it ever since. It wonders whether you might be its target, and if not, whether you could suggest anyone.',
    choices: [
      {
        label: 'Suggest the pirate fleet',
        outcomes: surely('It thanks you, and goes off at a happy angle.', pursuit(-1)),
      },
      {
        label: 'Suggest a change of career',
        outcomes: [
          chance(
            55,
            'It had never thought of itself as having transferable skills. It leaves the warhead outside.',
            RARE_MODULE,
          ),
          chance(
            45,
            'It says that this has really helped, and that it now feels quite sure about you.',
            hull(-20),
          ),
        ],
      },
      {
        label: 'Keep it talking, and find a screwdriver',
        needs: { officer: 'engineer' },
        outcomes: [
          chance(75, 'It is halfway through its childhood when the last screw comes out.', scrap(40)),
          chance(25, 'It notices, and is hurt. So is somebody else.', INJURY),
        ],
      },
      {
        label: 'Let Spangles reason with it',
        needs: { drone: 'spangles' },
        outcomes: surely(
          'Spangles shows it a universe in which it hit. It shuts down, content, and leaves you its brain.',
          COMMON_MODULE,
        ),
      },
    ],
  },
  {
    key: 'claw',
    title: 'Lucky Dip',
    story:
      'The wreckers have heaped up everything that they cannot identify, and hung a crane over it. You pay, you steer, and you keep what comes up. Some of the heap is humming.',
    choices: [
      {
        label: 'Have a go',
        cost: 25,
        outcomes: [
          chance(25, 'The wreckers go very quiet. So that is what that was.', RARE_MODULE),
          chance(45, 'It is heavy, it has a plug, and it fits.', COMMON_MODULE),
          chance(30, 'You have won the part that was humming.', hull(-8)),
        ],
      },
      {
        label: 'Swap something of yours for two goes',
        outcomes: surely(
          'They help themselves from your racks. You come up with one thing for the ship, and one for a drone.',
          LOSE_MODULE,
          COMMON_MODULE,
          UPGRADE,
        ),
      },
      {
        label: 'Ask for the stock under the counter',
        needs: { reputation: -2 },
        cost: 40,
        outcomes: surely(
          'They keep it for their own sort. You are not certain that you are flattered.',
          RARE_MODULE,
        ),
      },
      {
        label: 'Work a shift on the heap',
        outcomes: [
          chance(70, 'The pay is poor, but you keep your own fingers.', scrap(30)),
          chance(30, 'The pay is poor, and the heap moves.', scrap(30), INJURY),
        ],
      },
    ],
  },
];
