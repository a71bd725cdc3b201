# The plugins of the lunr-languages package, for each language that has one.
module: plugins.mjs
