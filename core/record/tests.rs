//! Any tree of any game survives being written and read.

use proptest::prelude::*;

use super::{Record, write};
use crate::games::arbitrary::config;
use crate::games::{Chance, Move};
use crate::play::{Annotation, Mark, NodeId, Tree};
use crate::source::{Access, FileKind, Source, decode};
use crate::variant::Variant;

#[derive(Clone, Debug)]
enum Act {
    Play(usize),
    Back(usize),
    Forward,
    Delete(usize),
    Mark(u8),
    Comment(String),
}

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        8 => any::<usize>().prop_map(Act::Play),
        3 => (1..6_usize).prop_map(Act::Back),
        1 => Just(Act::Forward),
        1 => (1..3_usize).prop_map(Act::Delete),
        1 => (0..20_u8).prop_map(Act::Mark),
        2 => r#"([a-zé {}()\[\];%#"\\\n*$!1.]|&#125;|&#38;|&#){0,40}"#.prop_map(Act::Comment),
    ]
}

fn grow(name: &str, acts: Vec<Act>) -> Tree {
    let game = Variant::load(name, &Access::default()).unwrap().open(&[], None, &Chance::default());
    let mut tree = Tree::of(game.unwrap());
    for act in acts {
        let moves = tree.game().moves().unwrap();
        match act {
            Act::Play(_) if moves.is_empty() => {}
            Act::Play(index) => drop(tree.play(moves[index % moves.len()]).unwrap()),
            Act::Back(count) => tree.rewind(tree.depth().saturating_sub(count)),
            Act::Forward => drop(tree.forward().unwrap()),
            Act::Delete(number) => drop(tree.delete(number)),
            Act::Mark(mark) if tree.depth() > 0 => tree.annotation().mark(Mark(mark)),
            Act::Mark(_) => {}
            Act::Comment(text) => tree.annotation().comment(&text),
        }
    }
    tree
}

/// Every position by the moves that lead to it, with its annotation. The followed branch comes first.
fn outline(tree: &Tree, node: NodeId, line: Vec<Move>) -> Vec<(Vec<Move>, Annotation)> {
    let here = tree.node(node);
    let branches = here.followed().into_iter().chain(here.alternatives());
    let below = branches.flat_map(|branch| outline(tree, branch.node, [&line[..], &[branch.mv]].concat()));
    [(line.clone(), here.annotation.clone())].into_iter().chain(below).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_tree_survives_saving_and_loading(
        name in prop::sample::select(FileKind::Variant.shipped()),
        acts in prop::collection::vec(act(), 0..70),
        event in r#"[a-zé "\\\]]{0,12}"#,
    ) {
        let mut tree = grow(&name, acts);
        tree.tags.push(("Event".to_owned(), event));
        let text = write(&tree).unwrap();
        let Record { tree: read, warnings } = Record::read(&Source::new("saved", &decode(text.as_bytes()))).unwrap();
        prop_assert_eq!(warnings, [], "{}", text);
        prop_assert_eq!(read.game().history(), tree.game().history());
        prop_assert_eq!(read.game().board().to_string(), tree.game().board().to_string());
        prop_assert_eq!(outline(&read, Tree::ROOT, Vec::new()), outline(&tree, Tree::ROOT, Vec::new()), "{}", text);
        prop_assert_eq!(&read.tags, &tree.tags);
        prop_assert_eq!(write(&read).unwrap(), text);
    }
}
