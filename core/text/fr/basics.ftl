### Les mots dont tous les autres messages se servent.

verbatim = { $text }
list-and = { $most } et { $last }
list-or = { $most } ou { $last }
problem-at = { $file }, ligne { $line } : { $cause }
did-you-mean = Voulais-tu écrire `{ $word }` ?
