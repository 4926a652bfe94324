import type { Remarks } from '../../run/model/content.ts';

/** Any line may follow any fight, so none says who did what in it. */
export const REMARKS: Remarks = {
  // Wants to shoot it.
  blitz: {
    sector: ['New sky. New things to hit.', 'Which way is the biggest one?'],
    victory: [
      'Is that all of them? Check again.',
      'That bit is still moving. May I?',
      'Again. Same, but more of them.',
    ],
    closeCall: ['Best one yet!', 'We had hull left over. Wasteful.'],
    fled: ['The enemy is the other way. I keep saying.', 'I was not finished.'],
    ambush: ['They deliver!', 'Oh, good. I hate waiting.'],
    module: ['Which end goes bang?'],
    shop: ['Ask if they have a third barrel.'],
    dock: ['Leave the scorch marks. I earned those.'],
  },
  // Good at everything, and gracious about it.
  spangles: {
    sector: ['Lovely light here. It catches my good side.', 'I have read up on this place. Do not ask.'],
    victory: [
      'A team effort. I was glad to be most of it.',
      'Tidy. I do like tidy.',
      'Physics will be back to normal shortly.',
    ],
    closeCall: ['In several nearby universes, that went much worse.'],
    fled: ['Let us call that a change of venue.'],
    ambush: ['Guests. And the place in this state.'],
    module: ['I could have done that, but it is nice to have help.', 'It goes with everything.'],
    shop: ['We are only looking. Look at that one.'],
    dock: ['Just a polish, thank you.'],
  },
  // Everybody’s aunt.
  lauren: {
    sector: ['Stay where I can see you, all of you.', 'It looks cold out. Shields on.'],
    victory: [
      'Right. Line up and show me your dents.',
      'Och, they were somebody’s ships once.',
      'There now. Was that so hard?',
    ],
    closeCall: ['I am not angry. I am welding.', 'That is tape holding us together. My good tape.'],
    fled: ['No shame in it. Well, a wee bit.'],
    ambush: ['I did say not to dawdle.'],
    officerLost: ['I only know how to mend ships. I am sorry.'],
    module: ['Wipe it first. You don’t know where it’s been.'],
    shop: ['How much? I could knit one for that.'],
    dock: ['Call that a weld? Give it here, son.'],
  },
  // Touches things.
  sparky: {
    sector: ['Ooh. This one tastes of pennies.', 'So many things here still work. For now.'],
    victory: [
      'I hardly touched them.',
      'They were like that when I found them.',
      'Did anyone else see the pretty colours?',
    ],
    closeCall: ['Everything is sparking! I feel so understood.'],
    fled: ['I left them a little something in the wiring.'],
    ambush: ['Was the beacon meant to be off? No reason.'],
    module: ['Can I lick it?', 'It had a seal saying “Do not open”. Had.'],
    shop: ['Their till has stopped working. Isn’t that odd?'],
    dock: ['The lights were flickering before we came. Probably.'],
  },
  // Keeps accounts.
  brick: {
    sector: ['Seen worse. Towed worse.', 'Nobody mentioned a travel allowance.'],
    victory: [
      'Job done. Invoice to follow.',
      'Shoddy, those. Came apart in no time.',
      'That ran into my break.',
    ],
    closeCall: ['That is not wear and tear. That is structural.'],
    fled: ['Still charging for the call-out.'],
    ambush: ['This is overtime, this is.'],
    defenceLost: ['Who let them in? That door was new.'],
    module: ['And who has to carry it? Thought so.'],
    shop: ['I hauled that ore. It was never worth this.'],
    dock: ['Get it in writing.', 'Proper bollards. You don’t see those now.'],
  },
  // Has a system.
  jinx: {
    sector: ['Fresh table. I can feel it turning.', 'I have a good feeling. Ignore the last six.'],
    victory: [
      'The system works!',
      'Never in doubt. Well, forty per cent in doubt.',
      'Double or nothing, anyone?',
    ],
    closeCall: ['I had money on us. Some of it, anyway.', 'See? Lucky.'],
    fled: ['A good player knows when to fold. So I hear.'],
    ambush: ['What were the odds? Oh. Certain.'],
    module: ['Don’t read the label. It spoils the surprise.'],
    shop: ['Lend me the scrap. I’ll bring back twice as much.'],
    dock: ['If anyone here asks, you have never met me.'],
  },
  // Counts rounds, and words.
  gunner: {
    sector: ['Long sight lines. No cover. Hm.'],
    victory: ['Pulling a little left. I’ll see to it.'],
    closeCall: ['One more volley. I counted. They had it loaded.'],
    ambush: ['Contacts astern. I stopped counting.'],
    boardingWon: [
      'Forty rounds out. Forty accounted for.',
      'They will stand in doorways.',
      'Quiet now. I like this part.',
      'Good crate, that. I’ll miss it.',
    ],
    boardingLost: [
      'Ran out of things to stand behind.',
      'Bad angles. All of them.',
      'I have their faces. It will keep.',
    ],
    defenceWon: [
      'They interrupted my lunch.',
      'I know every corner of this ship. They didn’t.',
      'Mind the holes. Most are mine.',
    ],
    defenceLost: ['Late by one corridor.', 'I sleep in my boots from now on.'],
    officerLost: ['I had that side covered. I thought I had.', 'Not now. Ask me tomorrow.'],
    shop: ['Ammunition first. Then food, if there’s change.'],
  },
  // Large, and well brought up.
  bulwark: {
    sector: ['I’ll go first, shall I?'],
    closeCall: ['I have been leaning on that wall. Best not move me.'],
    fled: ['Everybody here? Then it went well enough.'],
    ambush: ['Behind me, please. Yes, the whole ship.'],
    boardingWon: [
      'I did knock.',
      'Somebody should write to them about that door.',
      'They all shot at me. That’s the idea, really.',
      'I wiped my feet. It seemed only right.',
    ],
    boardingLost: [
      'I can only be in front in one direction.',
      'Sorry, all. It was a bigger door than it looked.',
      'We were not made welcome.',
    ],
    defenceWon: [
      'I have shown our visitors out.',
      'Not in this house.',
      'They have left their drill. Should we post it on?',
    ],
    defenceLost: ['They went round me. It’s a long way, too.', 'I’ll fetch the broom.'],
    officerLost: [
      'It is supposed to be me. That’s the whole job.',
      'I laid the usual places. I wasn’t thinking.',
    ],
    dock: ['I hear they have a bed that’s long enough.'],
  },
  // Has seen it all, and told you so.
  medic: {
    sector: ['New sector, new rashes. Report them early.'],
    victory: ['Anyone who is dead, put a hand up. Good.'],
    closeCall: ['The ship is stable. I say that about everyone.'],
    fled: ['Running is excellent for the health.'],
    boardingWon: [
      'Count your fingers, then tell me the total.',
      'That is not a scratch. Sit down.',
      'I took an oath, you know. I think of it often.',
      'Most of this blood is somebody else’s. Well done.',
    ],
    boardingLost: [
      'My advice was to stay in bed. It stands.',
      'I am out of bandages and into the curtains.',
      'Nobody talk. Just press where I showed you.',
    ],
    defenceWon: [
      'Visiting hours are over.',
      'They came without an appointment.',
      'Back to bed, everyone. That is a prescription.',
    ],
    defenceLost: ['It is only machinery. Let me see that arm.', 'I had just sterilised that corridor.'],
    officerLost: [
      'I know what I would have done, with one more minute.',
      'Somebody else write it in the log, please.',
    ],
    dock: ['Eight hours’ sleep and a vegetable. All of you.'],
  },
  // On the ship’s side.
  engineer: {
    sector: ['She made the jump. Don’t ask what with.'],
    closeCall: ['Hear that whistling? That used to be a wall.'],
    fled: ['She isn’t rated for that speed. She enjoyed it, though.'],
    boardingWon: [
      'Shocking wiring. We did them a kindness.',
      'My pockets are full of their hinges.',
      'Lovely pump they had. Have. Well, had.',
    ],
    boardingLost: ['I left my good spanner in there.', 'Credit where it’s due: that was a well-made door.'],
    defenceWon: ['Nobody touches her but me.', 'There is an airlock. Why does nobody use the airlock?'],
    defenceLost: [
      'I had only just got that running nicely.',
      'With an axe. They did it with an axe.',
      'That’s a dock job. I can’t even look.',
    ],
    officerLost: [
      'I promised to fix that bunk light. I still will.',
      'She flies lighter. I hate that I can tell.',
    ],
    module: ['It fits. I have a hammer that says so.', 'No manual. Good.'],
    shop: ['“One careful owner.” It has a tooth in it.'],
  },
};
