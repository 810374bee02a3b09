export default import.meta.glob<string>("../../../../decks/**/*.{md,svg}", {
  query: "?raw",
  import: "default",
  eager: true,
});
