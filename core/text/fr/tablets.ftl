# Les tablettes : le kit, ce qui en revient, et la mémoire du navigateur.

parcel-packed = Le fichier contient { $children ->
        [one] { $children } enfant
       *[other] { $children } enfants
    } et { $files ->
        [one] { $files } jeu, leçon ou autre fichier
       *[other] { $files } jeux, leçons ou autres fichiers
    }. Il est dans les téléchargements.
parcel-not-in-kit = « { $file } » n'est pas dans le kit : il ne s'ouvre pas, ou il a besoin d'un fichier d'un autre dossier.
parcel-not-in-work = « { $file } » n'y est pas. Enregistrez-le à part si vous y tenez.
parcel-too-new = « { $file } » vient d'un semoir plus récent. Ouvrez-le avec cette version-là.
parcel-unknown = « { $file } » est abîmé, ou ne vient pas de semoir. Choisissez le travail d'une tablette, un kit, une classe, un jeu, une leçon, un script ou une partie.
parcel-bad-name = Rien n'a été pris dans « { $file } » : il contient « { $inner } », qui n'est pas le nom d'un fichier de semoir.
parcel-nothing-new = « { $file } » n'apporte rien de nouveau : tout est déjà ici.
parcel-merged = « { $file } » a complété la classe. Enfants : { $children }. Leçons et exercices : { $runs }. Parties : { $games }. Tournois : { $tournaments }.
parcel-added = « { $file } » est arrivé.
parcel-renamed = Il y avait déjà un autre « { $file } » : celui qui arrive s'appelle « { $place } ».
parcel-moved = « { $file } » est arrivé. Celui qui était ici s'appelle maintenant « { $place } ».

page-tablets = Les tablettes
page-tablets-about = Y mettre semoir, et rapporter le travail des enfants
page-tablets-kit = Un kit pour les tablettes
page-tablets-kit-about = C'est semoir en un seul fichier, avec vos jeux, vos leçons et votre classe. Copiez-le sur chaque tablette et ouvrez-le avec le navigateur : il n'y a rien à installer. Il contient les prénoms et les résultats des enfants : ne le publiez pas.
page-tablets-kit-save = Enregistrer le kit
page-tablets-no-file = Pour faire un kit, il faut le fichier `semoir.html`, que ce programme ne contient pas. Prenez-le là où vous avez téléchargé semoir, ou fabriquez-le avec `cargo html` dans le dossier des sources. Posez-le à côté du programme, puis réessayez.
page-tablets-work = Le travail fait ici
page-tablets-work-about = Il est gardé dans ce navigateur. Pour le rapporter sur l'ordinateur, ou le mettre à l'abri, enregistrez-le en un seul fichier.
page-tablets-work-save = Enregistrer le travail
page-tablets-work-name = semoir-travail
page-tablets-receive = Recevoir des fichiers
page-tablets-receive-about = Le travail d'une tablette, un kit, une classe, un jeu, une leçon, un script ou une partie. Recevoir deux fois le même fichier ne compte rien en double.
page-tablets-receive-choose = Choisir des fichiers
page-tablets-too-large = Ce fichier est trop gros pour venir de semoir :
page-tablets-files = Les fichiers gardés ici
page-tablets-file-save = Enregistrer
page-tablets-file-remove = Effacer
page-tablets-file-sure = Ce fichier sera effacé de cet appareil, pour de bon :
page-storage-missing = Ce navigateur ne garde rien. Enregistrez le travail avant de fermer la page.
page-storage-full = La mémoire du navigateur est pleine. Enregistrez le travail avant de fermer la page.
page-engine-restarted = Ce calcul était trop lourd pour le navigateur, qui l'a arrêté. La partie et les fichiers sont gardés, mais pas les variables de la console.
