# Tablets: the kit, what comes back, and the browser's storage.

parcel-packed = The file holds { $children ->
        [one] { $children } child
       *[other] { $children } children
    } and { $files ->
        [one] { $files } game, lesson or other file
       *[other] { $files } games, lessons or other files
    }. It is in the downloads.
parcel-not-in-kit = “{ $file }” is not in the kit: it does not open, or it needs a file of another folder.
parcel-not-in-work = “{ $file }” is not in it. Save it by itself if you want to keep it.
parcel-too-new = “{ $file }” comes from a later semoir. Open it with that version.
parcel-unknown = “{ $file }” is damaged, or does not come from semoir. Choose a tablet's work, a kit, a class, a game, a lesson, a script or a record.
parcel-bad-name = Nothing was taken from “{ $file }”: it holds “{ $inner }”, which is not the name of one of semoir's files.
parcel-nothing-new = “{ $file }” brings nothing new: it is all here already.
parcel-merged = “{ $file }” has added to the class. Children: { $children }. Lessons and exercises: { $runs }. Games: { $games }. Tournaments: { $tournaments }.
parcel-added = “{ $file }” has arrived.
parcel-renamed = There was another “{ $file }” already: the new one is called “{ $place }”.
parcel-moved = “{ $file }” has arrived. The one that was here is now called “{ $place }”.

page-tablets = Tablets
page-tablets-about = Put semoir on them, and bring back the children's work
page-tablets-kit = A kit for the tablets
page-tablets-kit-about = It is semoir in a single file, with your games, your lessons and your class. Copy it to each tablet and open it with the browser: there is nothing to install. It holds the children's names and results, so do not publish it.
page-tablets-kit-save = Save the kit
page-tablets-no-file = A kit is made from the file `semoir.html`, which this program does not contain. Get it where you downloaded semoir, or build it with `cargo html` in the folder of the sources. Put it beside the program, then try again.
page-tablets-work = The work done here
page-tablets-work-about = It is kept in this browser. To bring it back to the computer, or to keep it safe, save it as a single file.
page-tablets-work-save = Save the work
page-tablets-work-name = semoir-work
page-tablets-receive = Receive files
page-tablets-receive-about = A tablet's work, a kit, a class, a game, a lesson, a script or a record. Receiving the same file twice counts nothing double.
page-tablets-receive-choose = Choose files
page-tablets-too-large = This file is too large to come from semoir:
page-tablets-files = The files kept here
page-tablets-file-save = Save
page-tablets-file-remove = Erase
page-tablets-file-sure = This file will be erased from this device, for good:
page-storage-missing = This browser keeps nothing. Save the work before you close the page.
page-storage-full = The browser's storage is full. Save the work before you close the page.
page-engine-restarted = That work was too heavy for the browser, which ended it. The game and the files are kept, but not the console's variables.
