import { effect, signal } from "@preact/signals";

export const theme = signal(localStorage.getItem("ebbing-theme") ?? "system");
export const textSize = signal(localStorage.getItem("ebbing-text-size") ?? "100%");

effect(() => {
  document.documentElement.style.colorScheme = theme.value === "system" ? "" : theme.value;
  document.documentElement.style.fontSize = textSize.value;
  localStorage.setItem("ebbing-theme", theme.value);
  localStorage.setItem("ebbing-text-size", textSize.value);
});
