import { defineCharacter } from '../../../battle/model/blueprints.ts';

export const hauler = defineCharacter({
  key: 'hauler',
  name: 'Hauler',
  role: 'Slave',
  build: 'ward',
  blurb: 'Slow, unarmed and full of somebody’s whole life. Shield it, mend it, or draw the fire.',
  hull: 45,
  abilities: {},
});
