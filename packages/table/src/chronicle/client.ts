import type { Admin, Review } from '@tablelit/protocol';

export type Chronicle = Pick<Review, 'list' | 'search' | 'export' | 'leaderboard'> & Pick<Admin, 'remove'>;
