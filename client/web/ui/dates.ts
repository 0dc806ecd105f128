const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const formatDay = (time: string): string => DAY.format(new Date(time));
export const formatMoment = (time: string): string => MOMENT.format(new Date(time));
