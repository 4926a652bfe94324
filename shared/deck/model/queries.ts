import { defineQuery } from '../../ecs/query.ts';
import { Body, Door, Fire, Follower, Goal, Hunter, Officer, Site, Station } from './components.ts';

export const BODIES = defineQuery(Body);
export const SQUAD = defineQuery(Officer);
export const HUNTERS = defineQuery(Hunter);
export const FOLLOWERS = defineQuery(Follower);
export const SITES = defineQuery(Site);
export const DOORS = defineQuery(Door);
export const FIRES = defineQuery(Fire);
export const STATION_SITES = defineQuery(Station);
export const GOALS = defineQuery(Goal);
