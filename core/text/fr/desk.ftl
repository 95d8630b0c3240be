## Le bureau de l'animateur

page-desk = Bureau de l'animateur
page-desk-class = La classe
page-desk-class-about = Les prénoms, les progrès, les diplômes
page-desk-tournament = Un tournoi
page-desk-tournament-about = Les rencontres, les résultats, le classement
page-desk-print = Imprimer
page-desk-print-about = Règles, plateaux, fiches et souvenirs
page-desk-dispute = Trancher un désaccord
page-desk-dispute-about = Recopier un plateau, et voir qui a raison
page-desk-invent = Inventer un jeu
page-desk-invent-about = Changer les règles, et les essayer aussitôt
page-desk-write = Écrire une leçon
page-desk-write-about = Tes positions, tes questions, tes mots
