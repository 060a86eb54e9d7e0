//! A web page as a tree of elements, built from the tokens of an HTML parser.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// Elements below this depth get no children, so that walking the tree cannot overflow the stack.
const MAX_DEPTH: usize = 200;

/// These elements have no end tag.
const VOID_TAGS: [&str; 13] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
];

/// The text in these elements is code, which a browser does not show.
const CODE_TAGS: [&str; 2] = ["script", "style"];

#[derive(Default)]
pub struct Element {
    tag: String,
    classes: String,
    /// This is the text that stands directly in the element, outside its children.
    direct_text: String,
    children: Vec<Element>,
}

impl Element {
    pub fn has_class(&self, class: &str) -> bool {
        self.classes.split_ascii_whitespace().any(|candidate| candidate == class)
    }

    pub fn has_direct_text(&self) -> bool {
        !self.direct_text.trim().is_empty()
    }

    /// Returns the text of the element and then that of its children, with single spaces.
    pub fn text(&self) -> String {
        let mut text = self.direct_text.clone();
        for child in &self.children {
            text.push(' ');
            text.push_str(&child.text());
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Finds the wanted elements inside this one, in the page's order. It does not look inside an
    /// element that it has found.
    pub fn find_all(&self, is_wanted: &dyn Fn(&Element) -> bool) -> Vec<&Element> {
        let mut found = Vec::new();
        for child in &self.children {
            if is_wanted(child) {
                found.push(child);
            } else {
                found.extend(child.find_all(is_wanted));
            }
        }
        found
    }

    pub fn all_of_class(&self, class: &str) -> Vec<&Element> {
        self.find_all(&|element| element.has_class(class))
    }

    pub fn first_of_class(&self, class: &str) -> Option<&Element> {
        self.all_of_class(class).first().copied()
    }

    pub fn first_of_tag(&self, tag: &str) -> Option<&Element> {
        self.find_all(&|element| element.tag == tag).first().copied()
    }
}

/// Returns the name that a page gives its site in `<meta property="og:site_name">`.
pub fn site_name(html: &str) -> Option<String> {
    for token in tokens(html) {
        if let Token::StartTag(tag) = token
            && attribute(&tag, "property") == "og:site_name"
        {
            return Some(attribute(&tag, "content"));
        }
    }
    None
}

/// Returns an element that holds the whole page.
pub fn parse(html: &str) -> Element {
    let mut open_elements = vec![Element::default()];
    for token in tokens(html) {
        match token {
            Token::StartTag(start) => {
                let tag = to_text(&start.name);
                let depth = open_elements.len();
                let is_empty = start.self_closing || VOID_TAGS.contains(&tag.as_str());
                let classes = attribute(&start, "class");
                open_elements.push(Element { tag, classes, ..Element::default() });
                if is_empty || depth > MAX_DEPTH {
                    close_from(depth, &mut open_elements);
                }
            }
            Token::EndTag(end) => {
                let tag = to_text(&end.name);
                if let Some(depth) = open_elements.iter().rposition(|open| open.tag == tag) {
                    close_from(depth, &mut open_elements);
                }
            }
            Token::String(text) => {
                if let Some(parent) = open_elements.last_mut()
                    && !CODE_TAGS.contains(&parent.tag.as_str())
                {
                    parent.direct_text.push_str(&to_text(&text));
                }
            }
            _ => {}
        }
    }
    close_from(1, &mut open_elements);
    open_elements.pop().unwrap_or_default()
}

/// Closes the open element at `depth` and those inside it. Each becomes a child of the one before.
fn close_from(depth: usize, open_elements: &mut Vec<Element>) {
    while open_elements.len() > depth
        && let Some(child) = open_elements.pop()
        && let Some(parent) = open_elements.last_mut()
    {
        parent.children.push(child);
    }
}

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    // Without this, a `<` in a script or a style would start a tag.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// An attribute that is missing reads as empty.
fn attribute(tag: &StartTag<()>, name: &str) -> String {
    match tag.attributes.get(name.as_bytes()) {
        Some(value) => to_text(value),
        None => String::new(),
    }
}

fn to_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
