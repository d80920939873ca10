import { z } from 'zod';

// As it builds its first schema zod tries `new Function`, which the server's content security policy forbids.
z.config({ jitless: true });
