use crate::explain::{Request, explain};

#[test]
fn a_table_then_the_picture() {
    let text = explain(Request::Line { x0: 0, y0: -1, x1: -2, y1: 0 }).unwrap();
    let expected = "
step  position  decision  choice    spans
1     (-2, 0)   -1        straight  y 0: x -2
2     (-1, 0)   1         diagonal  y 0: x -1
3     (0, -1)   -1        stop      y -1: x 0

..#
##.
";
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn the_circle_shows_the_textbook_decision_variable() {
    let text = explain(Request::Circle { r: 10 }).unwrap();
    let shown: Vec<&str> =
        text.split("(d = ").skip(1).filter_map(|rest| rest.split(')').next()).collect();
    assert_eq!(shown, ["-9", "-6", "-1", "6", "-3", "8", "5", "6"]);
}

#[test]
fn the_limit_is_200_a_side_anywhere_in_i32() {
    let (min, max) = (i32::MIN, i32::MAX);
    let fitting = [
        Request::Circle { r: 99 },
        Request::Ellipse { w: 200, h: 1 },
        Request::Line { x0: min, y0: max, x1: min + 199, y1: max - 5 },
        Request::Triangle { x0: max, y0: min, x1: max - 200, y1: min, x2: max, y2: min + 9 },
    ];
    assert!(fitting.into_iter().all(|request| explain(request).unwrap().contains("###")));
    let too_large = [
        Request::Circle { r: 100 },
        Request::Circle { r: max },
        Request::Ellipse { w: 1, h: 201 },
        Request::Line { x0: min, y0: 0, x1: max, y1: 0 },
    ];
    assert!(
        too_large
            .into_iter()
            .all(|request| explain(request).unwrap_err().to_string().contains("200"))
    );
    assert!(explain(Request::Circle { r: min }).unwrap().contains("no pixel"));
}
