export function counted(count: number, noun: string) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number) {
  return `${Math.round(share * 100)}%`;
}

export function capitalised(word: string) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export const flags = ["red", "orange", "green", "blue", "pink", "turquoise", "purple"];
