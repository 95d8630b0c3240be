### The words that all other messages use.

verbatim = { $text }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
problem-at = { $file }, line { $line }: { $cause }
did-you-mean = Did you mean `{ $word }`?
