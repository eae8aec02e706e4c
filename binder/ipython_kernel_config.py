"""Every kernel on Binder reads this as it starts."""

c = get_config()  # noqa: F821 (IPython provides it)

c.IPKernelApp.extra_extensions = ["swissgames_widgets.notebook.kernel_requests"]
