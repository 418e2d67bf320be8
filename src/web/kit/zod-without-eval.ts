import * as z from 'zod';

// Zod otherwise tries `new Function` as a schema is made, which the content security policy forbids.
z.config({ jitless: true });
