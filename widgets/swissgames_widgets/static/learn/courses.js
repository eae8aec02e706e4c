// Both courses, with what this browser has solved of them.

import { aside, div, h, refill } from "../common/dom.js";
import { fileButton } from "../common/files.js";
import { icon } from "../common/icons.js";
import { allSolved, solvedSteps } from "../common/progress.js";
import { keepFresh } from "../dashboard/fresh.js";
import { linkTo } from "../dashboard/navigation.js";
import { page } from "../dashboard/page.js";
import { forgetButton, gameSection, isPuzzle } from "./layout.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { Course, CourseLesson, Courses, CoursesScene } from "../generated/learn.js" */

/**
 * @param {Context<Courses & Shell>} context
 * @param {CoursesScene} scene
 * @returns {Mounted<CoursesScene>}
 */
export function mount(context, { courses }) {
  const { send, t } = context;
  const solved = (/** @type {CourseLesson} */ { key, steps }) =>
    solvedSteps(key).filter((step) => step < steps).length;
  const isDone = (/** @type {CourseLesson} */ lesson) => solved(lesson) === lesson.steps;

  /** @type {(lesson: CourseLesson, index: number) => HTMLElement} */
  function row(lesson, index) {
    const count = t("{done} of {all}", { done: solved(lesson), all: lesson.steps });
    return h(
      "li",
      {},
      h(
        "a",
        { ...linkTo(context, lesson.address), "data-lesson": lesson.key, "data-solved": isDone(lesson) },
        h("span", { class: "lesson-badge" }, isDone(lesson) ? icon("tick") : `${index + 1}`),
        h("b", {}, lesson.title),
        aside(isDone(lesson) ? t("Done") : solved(lesson) ? count : ""),
      ),
    );
  }

  /** @param {Course} course */
  function section(course) {
    const { lessons } = course;
    const [done, all] = [lessons.filter(isDone).length, lessons.length];
    const next = lessons.find((lesson) => !isDone(lesson));
    const label = lessons.some(solved) ? t("Carry on") : t("Start the course");
    return gameSection(
      course,
      done,
      all,
      t("Lessons done: {done} of {all}", { done, all }),
      next &&
        h("a", { class: "sg-button sg-primary", ...linkTo(context, next.address) }, icon("play"), label),
      h("ol", { class: "learn-lessons" }, ...lessons.map(row)),
    );
  }

  const games = div("learn-games");
  const draw = () => refill(games, allSolved(), () => courses.map(section));
  keepFresh(context.signal, draw);
  const element = page(
    "learn",
    t("Learn to play"),
    t("Short lessons on the real board. You need no rulebook."),
    games,
    div(
      "sg-row learn-foot",
      fileButton(context, [icon("open"), t("Open an exercise")], (data) => send("open_lesson", { data })),
      h("a", { class: "sg-button", ...linkTo(context, "?page=exercise") }, t("Make an exercise")),
      forgetButton(context, (key) => !isPuzzle(key), draw),
    ),
  );
  return { element, update: draw };
}
