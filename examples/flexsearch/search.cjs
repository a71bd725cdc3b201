const { Index } = require("flexsearch");

exports.build = (documents) => {
  const index = new Index({ tokenize: "forward" });
  documents.forEach((text, position) => index.add(position, text));
  return (query) => index.search(query);
};
