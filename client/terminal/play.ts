export function play(url: string, flags: object): void {
  console.log(url, flags);
}
