import { z } from 'zod';

// Zod otherwise compiles schemas with `new Function`, which the page's content policy forbids.
z.config({ jitless: true });

/** Import Zod from here, so that it is configured before any schema is built. */
export { z };
