### Lire et écrire des fichiers.

io-not-found = ce fichier ou son dossier n'existe pas
io-denied = l'accès est refusé
io-full = le disque est plein
io-folder = c'est un dossier
file-unreadable = Impossible de lire { $file } : { $reason }.
    .remedy = Vérifie son nom et son dossier.
file-unwritable = Impossible d'écrire { $file } : { $reason }.
    .remedy = Choisis un autre nom ou un autre dossier.
folder-unreadable = { $count ->
        [one] Ce fichier du dossier ne s'ouvre ni comme un jeu ni comme une leçon
       *[other] Ces fichiers du dossier ne s'ouvrent ni comme des jeux ni comme des leçons
    } : { $files }. La commande `vérifier`, suivie du nom, dit pourquoi.
file-exists = Le fichier { $file } existe déjà ; il n'a pas été touché.
    .remedy = Choisis un autre nom, ou ajoute `--force` pour le remplacer.
file-not-a-file = { $file } n'est pas un fichier ordinaire.
    .remedy = Donne le nom d'un fichier de texte.
file-too-large = { $file } dépasse la limite de 1 Mio.
    .remedy = Raccourcis-le, ou coupe-le en plusieurs fichiers.
file-not-text = { $file } n'est pas un fichier de texte brut.
    .remedy = Enregistre-le au format texte, avec le Bloc-notes par exemple.
file-out-of-reach = Un script n'a pas le droit de lire { $file }.
    .remedy = Mets ce fichier dans le dossier du script, ou donne-le-lui en argument.
file-kind-unknown =
    { $file_kind ->
        [variant] Aucune variante
        [lesson] Aucune leçon
        [script] Aucun script
       *[record] Aucune partie enregistrée
    } ne s'appelle `{ $name }`.
    .remedy = { $file_kind ->
            [record] Donne le chemin de son fichier.
           *[other] La commande `liste` montre ce qui est fourni ; tu peux aussi donner le chemin d'un fichier.
        }
format-later = Ce fichier est au format { $found }, et cette version de semoir lit le format { $known }.
    .remedy = Installe une version plus récente de semoir.
format-invalid = Ce numéro de format n'existe pas.
    .remedy = Écris `format: { $known }`.

## YAML

yaml-syntax = Cette ligne n'est pas du YAML.
    .remedy = Écris `nom: valeur`, et mets entre guillemets droits une valeur qui commence par un signe.
yaml-indentation = Cette ligne n'est pas alignée avec ses voisines, ou il manque un deux-points juste avant.
    .remedy = Écris un seul `nom: valeur` par ligne, et décale de deux espaces ce qui dépend de la ligne du dessus.
yaml-no-colon = Il manque un deux-points sur cette ligne.
    .remedy = Écris `nom: valeur`.
yaml-open-quote = Ce texte entre guillemets n'est pas bien refermé, ou contient un `\` seul.
    .remedy = Referme-le, ou enlève ses guillemets.
yaml-open-bracket = Ce crochet ou cette accolade n'est pas bien refermé.
    .remedy = Referme-le et sépare ses éléments par des virgules, ou écris un élément par ligne.
yaml-several-documents = Ce fichier contient plusieurs documents, séparés par `---`.
    .remedy = Fais un fichier par document.
yaml-control-character = Ce fichier contient un caractère de contrôle invisible.
    .remedy = Efface-le, ou retape la ligne.
yaml-too-deep = Ce fichier dépasse la limite de { $limit } niveaux d'imbrication.
    .remedy = Vérifie ses crochets et ses décalages.
yaml-too-many = Ce fichier dépasse la limite de { $limit } valeurs, une fois ses alias développés.
    .remedy = Raccourcis-le, ou emploie moins d'alias.
yaml-duplicate = `{ $key }` est écrit deux fois au même endroit.
    .remedy = Garde une seule des deux lignes.
yaml-cut-text = Ce texte s'arrête avant `{ $comment }`, car `#` commence un commentaire.
    .remedy = Pour tout garder, mets le texte entre guillemets droits. Un commentaire va sur sa propre ligne.
yaml-comma-splits = Entre crochets ou accolades, une virgule coupe une phrase en deux : écris plutôt un texte par ligne.
node-not-text = Il faut ici un texte.
    .remedy = Écris-le sur la ligne, après le deux-points.
node-not-number = Il faut ici un nombre entier de { $min } à { $max }.
node-not-map = Il faut ici des lignes de la forme `nom: valeur`.
    .remedy = Mets-en une par ligne, toutes décalées de la même façon.
node-bad-word = `{ $word }` ne convient pas ici.
    .remedy = Écris { $known }.
node-unknown-key = La clé `{ $key }` n'existe pas à cet endroit.
    .remedy = Les clés possibles sont : { $known }.
node-french-keys = Les clés s'écrivent en anglais : { $keys }.
node-translation = `{ $key }` pour `{ $typed }`
node-missing-key = Il manque ici la valeur de `{ $key }`.
    .remedy = Ajoute une ligne `{ $key }: …`.
