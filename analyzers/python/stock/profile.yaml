# What people typically write: lower() and \w+, on both sides.
index_analyzer: stock_analyzer:words
query_analyzer: stock_analyzer:words
