export const announcementPath = (slug: string, id: string): string => `/leagues/${slug}/announcements/${id}`;
export const logoPath = (slug: string): string => `/leagues/${slug}/logo.png`;
